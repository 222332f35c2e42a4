package dev.plinth.scaffold.crd;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.scaffold.proto.ProtoMessage;
import java.util.ArrayList;
import java.util.List;

/** What a kind lacks of its CRD. Each is a warning, and a remark in the proto. */
final class Omissions {
    private final String kind;
    private final List<Diagnostic> warnings = new ArrayList<>();

    Omissions(String kind) {
        this.kind = kind;
    }

    /** For a demand that only the API server makes. {@code key} is the message's field, or empty for the message. */
    void unchecked(ProtoMessage message, String key, Part where, String what, String reason) {
        add(
                message,
                key,
                where,
                what + " is left to the API server: " + reason,
                "A manifest that breaks it is refused only when it is deployed.");
    }

    void add(ProtoMessage message, String key, Part where, String text, String hint) {
        String line = text.replaceAll("\\s+", " ");
        message.remarks().add("Not imported" + (key.isEmpty() ? "" : ", of " + key) + ": " + line + ".");
        String subject = where.path().isEmpty() ? kind : kind + " " + where.path();
        warnings.add(
                Diagnostic.warning(Code.NOT_IMPORTED, where.node().span(), where.path(), subject + ": " + line, hint));
    }

    List<Diagnostic> warnings() {
        return warnings;
    }
}
