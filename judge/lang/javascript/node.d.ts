// The parts of Node that runtime/ uses, so that tsc can check it with no other package installed,
// and a type that its files share.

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
declare var require: (name: string) => any;

/** The solution's file, as loaded in some realm. */
interface Realm {
    newArray(): unknown[];
    /** Runs the file, and returns its `solution`. */
    loadFile(): unknown;
    module: {exports: any};
    /** In a warm driver: whether a call of this length was timed fairly, and left nothing. */
    isClean(milliseconds: number): boolean;
}

declare module 'fs' {
    function readFileSync(path: string, encoding: 'utf8'): string;
    function writeFileSync(path: string, text: string): void;
    function readSync(descriptor: number, bytes: Buffer, offset: number, size: number,
                      position: null): number;
    function writeSync(descriptor: number, bytes: Buffer, offset: number): number;
    function writeSync(descriptor: number, text: string): number;
}

declare module 'util' {
    function formatWithOptions(options: {customInspect: boolean}, ...values: unknown[]): string;
    function inspect(value: unknown): string;
    const types: {isProxy(value: unknown): boolean, isTypedArray(value: unknown): boolean};
}

declare module 'vm' {
    class Script {
        constructor(code: string, options?: {filename: string, lineOffset: number});
        runInThisContext(): any;
        runInContext(context: object): any;
    }
    const constants: {DONT_CONTEXTIFY?: symbol} | undefined;
    function compileFunction(code: string, parameters: string[],
                             options: {filename: string}): Function;
    function createContext(template: object | symbol): object;
    function runInNewContext(code: string): any;
}
