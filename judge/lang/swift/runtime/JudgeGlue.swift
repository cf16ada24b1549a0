// Carries values between the native host and a Swift solution. It is a module of its own, compiled
// once, so that a solution's names and extensions cannot reach into it.

@_implementationOnly import JudgeHost

private var host = judge_bridge()

@_cdecl("judge_entry")
public func judgeEntry(_ bridge: UnsafeRawPointer) {
    host = bridge.load(as: judge_bridge.self)
    _ = judge_main(0, nil)
}

/// A coded text, which the judge turns into a sentence in its reader's language.
private func coded(_ codeAndValues: String...) -> String {
    "\u{1e}" + codeAndValues.joined(separator: "\u{1f}")
}

/// For a solution that may conform types of its own to the protocols below: passing values then runs
/// its code, so all time is charged.
public func judgeChargeRest() { host.judge_charge_rest() }

/// Times `call` and sends back what it returns.
public func judgeMeasure<Answer: JudgeAnswer>(_ call: () throws -> Answer) {
    do {
        host.judge_begin_call()
        let answer = try call()
        host.judge_end_call()
        answer.judgeWrite()
    } catch {
        host.judge_fail("\(type(of: error)): \(error)")
    }
}

// MARK: Arguments

public protocol JudgeArgument {
    static func judgeRead() -> Self
}

/// The types that may stand for each of the problem's.
public protocol JudgeNumber: JudgeArgument {}
public protocol JudgeReal: JudgeNumber {}
public protocol JudgeBool: JudgeArgument {}
public protocol JudgeText: JudgeArgument {}

public protocol JudgeAnswer {
    func judgeWrite()
}

extension JudgeNumber where Self: FixedWidthInteger {
    public static func judgeRead() -> Self {
        let value = host.judge_read_integer()
        guard let fitted = Self(exactly: value) else {
            host.judge_fail(coded("argument_out_of_range", "\(value)", "\(Self.self)"))
            fatalError()  // Not reached.
        }
        return fitted
    }
}

extension JudgeNumber where Self: BinaryFloatingPoint {
    public static func judgeRead() -> Self {
        var value = Self.zero
        let layout = judge_int(MemoryLayout<Self>.size | judge_reals)
        withUnsafeMutableBytes(of: &value) { host.judge_read_number($0.baseAddress, layout) }
        return value
    }
}

extension Bool: JudgeBool {
    public static func judgeRead() -> Bool { host.judge_read_integer() != 0 }
}

extension String: JudgeText {
    public static func judgeRead() -> String {
        var size: judge_size = 0
        let copy = host.judge_read_string(&size)
        defer { free(copy) }
        return String(
            decoding: UnsafeRawBufferPointer(start: copy, count: Int(size)), as: UTF8.self)
    }
}

extension Array: JudgeArgument where Element: JudgeArgument {
    @_specialize(where Element == Int)
    @_specialize(where Element == Int64)
    @_specialize(where Element == Double)
    @_specialize(where Element == Bool)
    @_specialize(where Element == String)
    @_specialize(where Element == [Int])
    @_specialize(where Element == [Int64])
    @_specialize(where Element == [Double])
    @_specialize(where Element == [Bool])
    @_specialize(where Element == [String])
    public static func judgeRead() -> [Element] {
        (0..<host.judge_read_length()).map { _ in Element.judgeRead() }
    }
}

// MARK: Answers

extension JudgeAnswer where Self: FixedWidthInteger {
    public func judgeWrite() {
        if let value = judge_long(exactly: self) {
            host.judge_write_integer(value)
        } else {
            var value = UInt64(self)  // No other type here goes beyond a judge_long.
            host.judge_write_number(&value, judge_int(8 | judge_integers | judge_unsigned))
        }
    }
}

extension JudgeAnswer where Self: BinaryFloatingPoint {
    public func judgeWrite() { host.judge_write_real(Double(self)) }
}

extension Bool: JudgeAnswer {
    public func judgeWrite() { host.judge_write_bool(self ? 1 : 0) }
}

extension String: JudgeAnswer {
    public func judgeWrite() { host.judge_write_string(self, judge_size(utf8.count)) }
}

extension Substring: JudgeAnswer {
    public func judgeWrite() { String(self).judgeWrite() }
}

extension Character: JudgeAnswer {
    public func judgeWrite() { String(self).judgeWrite() }
}

extension Array: JudgeAnswer where Element: JudgeAnswer {
    public func judgeWrite() { self[...].judgeWrite() }
}

extension ArraySlice: JudgeAnswer where Element: JudgeAnswer {
    @_specialize(where Element == Int)
    @_specialize(where Element == Int64)
    @_specialize(where Element == Double)
    @_specialize(where Element == Bool)
    @_specialize(where Element == String)
    @_specialize(where Element == [Int])
    @_specialize(where Element == [Int64])
    @_specialize(where Element == [Double])
    @_specialize(where Element == [Bool])
    @_specialize(where Element == [String])
    public func judgeWrite() {
        host.judge_write_length(judge_size(count))
        for element in self { element.judgeWrite() }
    }
}

extension Optional: JudgeAnswer where Wrapped: JudgeAnswer {
    public func judgeWrite() {
        if let value = self { value.judgeWrite() } else { host.judge_write_nothing() }
    }
}

extension Int: JudgeNumber, JudgeAnswer {}
extension Int32: JudgeNumber, JudgeAnswer {}
extension Int64: JudgeNumber, JudgeAnswer {}
extension UInt: JudgeNumber, JudgeAnswer {}
extension UInt32: JudgeNumber, JudgeAnswer {}
extension UInt64: JudgeNumber, JudgeAnswer {}
extension Double: JudgeReal, JudgeAnswer {}
extension Float: JudgeReal, JudgeAnswer {}
