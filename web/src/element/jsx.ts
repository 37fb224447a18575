/** What `<rushlight-game>` takes in JSX. */
export interface RushlightAttributes {
  mode?: string | undefined;
  seed?: string | number | bigint | undefined;
  calling?: string | undefined;
  daily?: boolean | undefined;
  name?: string | undefined;
  theme?: string | undefined;
  graphics?: string | undefined;
  storage?: string | undefined;
  sound?: boolean | undefined;
  autofocus?: boolean | undefined;
  "level-src"?: string | undefined;
  "replay-src"?: string | undefined;
  "share-url"?: string | undefined;
  /** `ref`, `style` and the like, whose types belong to the framework. */
  [other: string]: unknown;
}

// @ts-expect-error React is not a dependency. Once in a .d.ts file, this is ignored without it.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "rushlight-game": RushlightAttributes;
    }
  }
}
