// Light or dark: as the system has it, until the user chooses the other.

import { recall, remember } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let chosen = recall("theme", "");

function systemTheme() {
    return systemIsDark.matches ? "dark" : "light";
}

export function applyTheme() {
    document.documentElement.dataset.theme = chosen || systemTheme();
}

/** Going back to the system's theme follows the system again. */
export function toggleTheme() {
    const next = (chosen || systemTheme()) === "dark" ? "light" : "dark";
    chosen = next === systemTheme() ? "" : next;
    remember("theme", chosen);
    applyTheme();
}

systemIsDark.addEventListener("change", applyTheme);
