// web/tiles/font.js makes this module. The fonts are WOFF2, in base 64.
declare module "rushlight:fonts" {
  export const ids: string[];
  export const tiles: string;
  export const regular: string;
  export const bold: string;
}
