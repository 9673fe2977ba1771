import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export const executablePath =
  process.env.CHROMIUM ?? execSync("command -v chromium || command -v google-chrome").toString().trim();

export default defineConfig({
  testDir: "test",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    baseURL: "http://localhost:4179",
    viewport: { width: 1360, height: 860 },
    actionTimeout: 20_000,
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: { command: "vite preview --port 4179 --strictPort", port: 4179 },
});
