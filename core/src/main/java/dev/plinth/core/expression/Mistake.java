package dev.plinth.core.expression;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;

/** A problem at a range of an expression's text. */
public final class Mistake extends Exception {
    private static final long serialVersionUID = 1L;
    private final Code code;
    private final int start;
    private final int length;
    private final String hint;

    public Mistake(int start, int length, String message, String hint) {
        this(Code.EXPRESSION, start, length, message, hint);
    }

    public Mistake(Code code, int start, int length, String message, String hint) {
        super(message, null, false, false);
        this.code = code;
        this.start = start;
        this.length = length;
        this.hint = hint;
    }

    /** For a range that was counted from this offset of the whole text. */
    public Mistake after(int offset) {
        return new Mistake(code, start + offset, length, String.valueOf(getMessage()), hint);
    }

    /** For one that is about a whole formula. */
    public Mistake within(int formulaLength) {
        return new Mistake(code, 0, formulaLength, String.valueOf(getMessage()), hint);
    }

    public Diagnostic in(Node.Scalar text, FieldPath path) {
        return Diagnostic.error(
                code, Template.spanIn(text, start, length), path.toString(), String.valueOf(getMessage()), hint);
    }
}
