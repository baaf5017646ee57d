/** Made by tools/cataloguePlugin.js from the JSON files beside the importer. */
declare module "virtual:catalogue" {
  const sources: import("./loading").Sources;
  export default sources;
}
