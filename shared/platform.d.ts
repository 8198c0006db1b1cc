// All that shared/ needs beyond the language. Node, Workers and browsers each provide it.

declare class TextDecoder {
  decode(bytes: Uint8Array): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare function structuredClone<Value>(value: Value): Value;

declare function setTimeout(callback: () => void): unknown;

interface AbortSignal {
  throwIfAborted(): void;
}
