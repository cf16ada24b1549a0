// The JSON that the page reads, as docs/serve-api.md and docs/reports.md describe it.

declare namespace Api {
    /** An integer that a double cannot hold is a bigint: see runtime/server/json.js. */
    type Value = null | boolean | number | bigint | string | Value[];
    type Input = Record<string, Value>;
    type Verdict = "AC" | "WA" | "TLE" | "MLE" | "RE" | "OLE" | "CE" | "JE" | "SKIP";
    type Scope = "full" | "examples" | "partial";

    interface Language { name: string; title: string; extension: string; sanitized: boolean }
    interface Session {
        version: string;
        folder: string;
        locale: string;
        sandbox_complete: boolean;
        languages: Language[];
        tags: { name: string; label: string }[];
    }

    interface ProblemOutline {
        name: string;
        title: string | null;
        aliases: string[];
        level: number | null;
        topics: string[];
        collections: string[];
        parameters: { name: string; type: string }[];
        returns: string;
        types_inferred: boolean;
    }
    interface ListedProblem extends ProblemOutline {
        origin: string;
        solved: boolean;
        progress: "untried" | "tried" | "examples" | "solved";
        gives_way_to: string | null;
    }
    interface Limits { time_ms: number; memory_mb: number }
    interface Problem extends ProblemOutline {
        url?: string | null;
        statement: string | null;
        view?: unknown;
        examples: CaseValues[];
        groups: {
            name: string;
            cases: number;
            score: number;
            limits: Limits;
            time_ms_by_language?: Record<string, number>;
        }[];
    }
    interface Progress {
        attempts: number;
        best_score: number | null;
        verdict: Verdict;
        time: string;
        retry: null | "unsolved" | "regressed" | "hard_won";
    }

    interface SolutionFile {
        path: string;
        text: string;
        version: string;
        starter: string;
        encoding?: string;
    }

    interface Location { file: string; line: number; column?: number }
    interface ShortValue { text: string; elements?: number; characters?: number }
    /** What examples, kept cases, judged cases and counterexamples have in common. */
    interface CaseValues {
        name?: string;
        input?: Input | null;
        expected?: Value;
        actual?: Value;
        short_input?: Record<string, ShortValue>;
        short_expected?: ShortValue;
        short_actual?: ShortValue;
        description?: string;
        unchecked?: boolean;
        message?: string;
        stdout?: string;
        stderr?: string;
        hint?: string;
        show_command?: string;
        file?: string;
    }
    interface KeptCase extends CaseValues { name: string; error?: string }
    interface Case extends CaseValues {
        name: string;
        group: string;
        verdict: Verdict;
        challenge?: boolean;
        illegal?: boolean;
        time_ms?: number;
        memory_kb?: number;
        location?: Location;
    }
    interface BuildOutcome {
        verdict?: Verdict;
        message?: string;
        compiler_output?: string;
        location?: Location;
    }
    interface Outline { verdict: Verdict; score: number | null; passed: number; total: number }
    interface Group {
        name: string;
        score: number;
        full_score: number;
        passed: number;
        total: number;
        limits: Limits;
    }
    interface Result extends BuildOutcome, Outline {
        verdict: Verdict;
        scope: Scope;
        language: string;
        cases: Case[];
        groups: Group[];
        id?: number;
        before?: Outline & { id: number; fixed: string[]; broken: string[] };
    }
    interface Counterexample extends CaseValues {
        verdict: Verdict;
        challenge?: boolean;
        location?: Location;
    }
    interface Stress extends BuildOutcome {
        tried: number;
        counterexample: Counterexample | null;
        maybe_illegal: boolean;
        unread: string[];
        compared_with: "reference" | "others" | "nothing";
        growth: unknown;
        kept?: { name: string; change: "added" | "already" | "replaced" };
    }

    type JobEvent =
        | { type: "progress"; text: string }
        | { type: "note"; text: string }
        | { type: "start"; total: number }
        | { type: "case"; case: Case };
    interface Job {
        state: "queued" | "running" | "done" | "cancelled";
        result: any;
        error?: string;
        events: JobEvent[];
    }

    interface ListedAttempt extends Outline {
        id: number;
        time: string;
        language: string;
        scope: Scope;
    }
    interface Attempt { id: number; time: string; source: string; result: Result }
    interface Solution { name: string; language: string; source: string }
    interface Import {
        messages: string[];
        problems: { outcome: string; id?: string | null; title?: string | null; folder?: string }[];
    }

    interface ExamProblem {
        name: string;
        title: string | null;
        examples_only: boolean;
        spent_ms: number;
        language: string | null;
        handed_in: string | null;
        source?: string | null;
        attempt?: number | null;
        verdict?: Verdict | null;
        score?: number | null;
        passed?: number;
        total?: number;
    }
    interface Exam {
        id: number;
        minutes: number;
        started: string;
        ended: string | null;
        state: "running" | "ended" | "judged";
        remaining_ms: number;
        score: number | null;
        full_score: number;
        problems: ExamProblem[];
    }
}

/** What the router shows. `title` goes to the browser's tab. */
interface PageScreen { title: string; element: HTMLElement }
