// The parts of Node that runtime/ uses, so that tsc can check it with no other package installed.

interface Buffer extends Uint8Array {
    copy(target: Uint8Array, targetStart: number, start: number, end: number): number;
    subarray(start?: number, end?: number): Buffer;
    toString(encoding?: 'utf8', start?: number, end?: number): string;
    write(text: string, offset: number): number;
    readUInt32LE(offset: number): number;
    writeInt32LE(value: number, offset: number): number;
    writeUInt32LE(value: number, offset: number): number;
    writeBigInt64LE(value: bigint, offset: number): number;
    writeDoubleLE(value: number, offset: number): number;
}

declare var Buffer: {
    allocUnsafeSlow(size: number): Buffer;
    byteLength(text: string): number;
};
declare var console: {error(text: string): void};
declare var process: {
    argv: string[];
    exitCode: number;
    hrtime: {bigint(): bigint};
    reallyExit(status: number): never;
};
declare var performance: unknown;
declare var require: (name: string) => any;
declare var setTimeout: unknown;
declare var structuredClone: unknown;

declare module 'fs' {
    function readFileSync(path: string, encoding: 'utf8'): string;
    function writeFileSync(path: string, text: string): void;
    function readSync(descriptor: number, bytes: Buffer, offset: number, size: number,
                      position: null): number;
    function writeSync(descriptor: number, bytes: Buffer, offset: number): number;
}

declare module 'util' {
    function inspect(value: unknown): string;
    const types: {isProxy(value: unknown): boolean, isTypedArray(value: unknown): boolean};
}

declare module 'vm' {
    class Script {
        constructor(code: string, options: {filename: string, lineOffset: number});
        runInThisContext(): any;
        runInContext(context: object): any;
    }
    const constants: {DONT_CONTEXTIFY?: symbol} | undefined;
    function compileFunction(code: string, parameters: string[],
                             options: {filename: string}): Function;
    function createContext(template: object | symbol): object;
    function runInNewContext(code: string): any;
}
