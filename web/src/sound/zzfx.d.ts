// The package has no types. This is the part that we use.
declare module "zzfx" {
  export const ZZFX: {
    volume: number;
    readonly sampleRate: number;
    /** Made when the module is first evaluated. */
    readonly audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(
      channels: Float32Array[],
      volume: number,
      rate: number,
      pan: number,
    ): AudioBufferSourceNode;
  };
}
