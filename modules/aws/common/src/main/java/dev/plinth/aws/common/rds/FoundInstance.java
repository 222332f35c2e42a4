package dev.plinth.aws.common.rds;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An RDS instance that exists, as an importer reads it. */
public record FoundInstance(Map<String, @Nullable Object> outputs) {
    public static FoundInstance read(ImportContext context, AwsImport aws) throws IOException {
        FoundInstance found = new FoundInstance(aws.read("aws:rds/instance:Instance"));
        context.name(found.text("identifier"));
        if (!found.text("replicateSourceDb").isEmpty()) {
            throw new IOException("it is a read replica, which the kind cannot express");
        }
        if (found.text("engine").matches("(aurora|custom|docdb|neptune).*")) {
            throw new IOException("its engine is " + found.text("engine") + ", which the kind does not have");
        }
        return found;
    }

    /** One that takes minor upgrades by itself has only its series as its version. */
    public RdsServer server() {
        String running = text("engineVersionActual");
        return new RdsServer(
                text("engine"),
                Boolean.TRUE.equals(outputs.get("autoMinorVersionUpgrade"))
                        ? RdsEngine.of(text("engine")).series(running)
                        : running,
                text("instanceClass"),
                number("allocatedStorage"));
    }

    public boolean hasManagedPassword() {
        return !Data.listAt(outputs, "masterUserSecrets").isEmpty();
    }

    /** What to write in the kind's field for it. */
    public Map<String, String> password(ImportContext context) {
        context.note(
                "RDS does not give the password back. Set the variable to the present one: it is taken on trust, for the outputs.");
        return context.secret(context.id() + "-password");
    }

    public String text(String output) {
        return Data.textAt(outputs, output);
    }

    public int number(String output) {
        return outputs.get(output) instanceof Number number ? number.intValue() : 0;
    }
}
