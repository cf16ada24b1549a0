// The judge words its messages for the command line. Where the page has a field or a button in
// place of an option or a command, these tables name that instead. Any other text stays as it is.

import { tr } from "../base/locale.js";

/** @typedef {[pattern: RegExp | string, replacement: string][]} Rewordings */

/** @type {Rewordings} */
const ENGLISH = [
    ["Leave out --keep to run it", "“Run once” runs it"],
    [/what --expect says(.*) without --expect/, "what you expect$1 with Expected left empty"],
    ["Give one with --expect", "Give one under Expected"],
    [", or run a reported case again with --only NAME", ""],
    [/, in the group mine; `judge kept [^`]*` lists and removes kept cases/,
        ". It is under My cases"],
    ["`judge kept` lists and removes them", "they can be removed under My cases"],
    ["It counts only with --challenge", "It does not count"],
    ["add --id and --title", "fill in Id and Title"],
    ["give --signature", "fill in Signature"],
    ["with --signature", "with Signature filled in"],
    ["from --signature", "from Signature"],
    ["types from standard input", "types from the page"],
    [/ Run\n +judge import.*\nand enter ([^]*), and Ctrl-D/, " In the box for the table, enter $1"],
    ["give it to `judge import` on standard input", "paste it into the box for the table"],
    [" With --count N it tries N inputs, however long they take.", ""],
    [/ To check them, give other solutions, .* --against FILE or FOLDER\./, ""],
];

/** @type {Rewordings} */
const KOREAN = [
    ["--keep을 빼세요", "‘한 번 실행’을 누르세요"],
    [/--expect와 다릅니다(.*)--expect 없이/, "기댓값과 다릅니다$1기댓값을 비우고"],
    ["--expect로 알려 주세요", "기댓값 칸에 적어 주세요"],
    ["쓰거나, 보고된 테스트를 --only NAME으로 다시 실행하세요", "쓰세요"],
    [/mine 그룹에 넣어 (.*)`judge kept [^`]*` 명령으로/, "$1내 테스트에서"],
    ["`judge kept`로", "내 테스트에서"],
    ["--challenge를 줄 때만 반영합니다", "판정에는 반영하지 않습니다"],
    ["--id와 --title을 지정하세요", "문제 번호와 제목 칸을 채우세요"],
    ["--signature를 지정하세요", "함수 형태 칸을 채우세요"],
    ["그 문제를 --signature와 함께", "함수 형태 칸을 채워"],
    ["--signature를 지정해", "함수 형태 칸을 채워"],
    ["--signature로", "함수 형태 칸에서"],
    ["출처: --signature", "출처: 함수 형태 칸"],
    ["출처: 표준 입력", "출처: 페이지"],
    [/다음 명령을 실행해 (.*)\n +judge import.*\n([^]*)쓰고 Ctrl-D를 누르세요/,
        "입출력 예 표 칸에 $1 $2쓰세요"],
    ["`judge import`의 표준 입력으로 넣으세요", "입출력 예 표 칸에 붙여 넣으세요"],
    [" --count N을 주면 오래 걸려도 입력 N개를 시도합니다.", ""],
    [/ 확인하려면 .* --against FILE이나 FOLDER로 주세요\./, ""],
];

/** @type {Record<string, [english: string, korean: string]>} */
const FIELDS = {
    input: ["Input", "입력"],
    expect: ["Expected", "기댓값"],
    id: ["Id", "문제 번호"],
    title: ["Title", "제목"],
    signature: ["Signature", "함수 형태"],
};

// The line and column are dropped: they count in the text of all the fields together.
const OPTION_AT_FAULT = new RegExp(`^--(${Object.keys(FIELDS).join("|")})(?::\\d+:\\d+)?:`, "gm");

/**
 * Both tables are tried, since a stored result keeps the language that it was judged in.
 * @param {string} message
 */
export function wordForPage(message) {
    return [...ENGLISH, ...KOREAN].reduce(
        (text, [pattern, replacement]) => text.replace(pattern, replacement),
        message.replace(OPTION_AT_FAULT, (_all, option) => `${tr(...FIELDS[option])}:`));
}
