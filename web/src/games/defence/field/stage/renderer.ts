import "pixi.js/unsafe-eval";
import { CanvasRenderer, type Renderer, WebGLRenderer } from "pixi.js";

const OPTIONS = { backgroundAlpha: 0, skipExtensionImports: true, antialias: false };

/** WebGL in software is far slower than a plain canvas. */
function hasGpu(): boolean {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name = gl.getParameter(
    gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

export async function openRenderer(mayUseGpu: boolean): Promise<Renderer> {
  const gpu = mayUseGpu && hasGpu();
  const renderer = gpu ? new WebGLRenderer() : new CanvasRenderer();
  try {
    await renderer.init(OPTIONS);
  } catch (error) {
    if (gpu) return openRenderer(false);
    throw error;
  }
  return renderer;
}
