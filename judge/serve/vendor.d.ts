// The libraries that index.html loads as plain scripts. Debian has no types for marked, and those
// for DOMPurify need a package that it lacks, so the little that the page uses is declared here.

import "codemirror";
import "codemirror/addon/comment/comment";
import "codemirror/addon/edit/closebrackets";
import "codemirror/addon/edit/matchbrackets";
import "codemirror/addon/runmode/runmode";
import "codemirror/addon/selection/active-line";
import "codemirror/mode/meta";

// CodeMirror has these on a document, and its types only on an editor.
declare module "codemirror" {
    interface Doc {
        addLineClass(line: LineHandle, where: string, name: string): LineHandle;
        removeLineClass(line: LineHandle, where: string, name: string): LineHandle;
    }
}

declare global {
    interface MarkedExtension {
        name: string;
        level: "inline";
        start(source: string): number;
        tokenizer(
            this: { lexer: { inlineTokens(source: string): object[] } },
            source: string,
        ): object | undefined;
    }

    const marked: {
        parse(markdown: string): string;
        use(options: { headerIds: boolean; mangle: boolean; extensions: MarkedExtension[] }): void;
    };

    const DOMPurify: {
        sanitize(
            html: string,
            options: {
                ALLOWED_TAGS: string[];
                ALLOWED_ATTR: string[];
                ALLOW_DATA_ATTR: boolean;
                ALLOW_ARIA_ATTR: boolean;
                RETURN_DOM_FRAGMENT: true;
            },
        ): DocumentFragment;
    };
}
