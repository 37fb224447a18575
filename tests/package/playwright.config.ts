import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.js";

// One worker, since each would install the package for itself.
export default defineConfig(shared, { testDir: ".", outputDir: "../../test-results", workers: 1 });
