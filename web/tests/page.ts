// The little of a browser that choosing a language needs. Import it before the code under test.
import { vi } from "vitest";

vi.stubGlobal("location", { search: "" });
vi.stubGlobal("navigator", { language: "tr-TR" });
vi.stubGlobal("document", { documentElement: {} });
