package dev.plinth.multi.database.module;

import com.pulumi.core.Output;
import dev.plinth.core.syntax.Urls;
import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.multi.database.Outputs;

/** How to reach a database, whichever provider runs it. */
record Connection(
        Output<String> host,
        Output<Integer> port,
        Output<String> user,
        Output<String> database,
        Output<String> password) {
    Outputs toOutputs(DatabaseEngine engine) {
        return Outputs.builder()
                .host(host)
                .port(port)
                .user(user)
                .database(database)
                .password(password)
                .url(Output.format(
                        "%s://%s:%s@%s:%s/%s",
                        engine.name(),
                        user.applyValue(Urls::escape),
                        password.applyValue(Urls::escape),
                        host,
                        port,
                        database.applyValue(Urls::escape)));
    }
}
