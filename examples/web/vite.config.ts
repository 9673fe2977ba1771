import { defineConfig } from "vite";

// With relative paths, `dist` can be served from any folder.
export default defineConfig({ base: "./", build: { target: "es2023" } });
