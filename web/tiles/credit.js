import { createRequire } from "node:module";

const { author, license } = createRequire(import.meta.url)("@iconify-json/game-icons/info.json");

export const ICON_CREDIT = `Pictures from https://game-icons.net, by ${author.name} (${author.url}).
Its artists, among them Lorc and Delapouite, are listed at ${license.url}
Licensed under ${license.title}: https://creativecommons.org/licenses/by/3.0/
They have been scaled, simplified and made into a font.
`;
