package dev.plinth.runtime;

import com.pulumi.core.Output;
import dev.plinth.core.syntax.Urls;

/** How to reach a database and log in, whichever provider runs it. */
public record Connection(
        Output<String> host,
        Output<Integer> port,
        Output<String> user,
        Output<String> database,
        Output<String> password) {
    /** {@code SCHEME://USER:PASSWORD@HOST:PORT/DATABASE}. It is a secret if the password is. */
    public Output<String> url(String scheme) {
        return Output.format(
                "%s://%s:%s@%s:%s/%s",
                scheme,
                user.applyValue(Urls::escape),
                password.applyValue(Urls::escape),
                host,
                port,
                database.applyValue(Urls::escape));
    }
}
