package dev.plinth.kubernetes.manifest.module;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.plinth.core.source.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.function.Consumer;

/** A text from the web, fetched within limits of time and size. */
record Download(String text, String sha256) {
    private static final int REDIRECTS = 5;
    private static final Set<Integer> REDIRECT = Set.of(301, 302, 303, 307, 308);

    /**
     * Fetches it. An exception's message can be shown to the user.
     *
     * @param timeout for each wait, and for reading the body as a whole
     * @param guard sees every address before it is contacted
     */
    static Download from(URI first, Duration timeout, Consumer<URI> guard) throws IOException {
        URI address = first;
        for (int hop = 0; hop <= REDIRECTS; hop++) {
            guard.accept(address);
            HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
            try {
                connection.setInstanceFollowRedirects(false);
                connection.setConnectTimeout((int) timeout.toMillis());
                connection.setReadTimeout((int) timeout.toMillis());
                int status = connection.getResponseCode();
                String location = connection.getHeaderField("Location");
                if (status == HttpURLConnection.HTTP_OK) {
                    return of(body(connection, timeout));
                }
                if (!REDIRECT.contains(status) || location == null) {
                    throw new IOException("the server answered with status " + status);
                }
                address = follow(address, location);
            } finally {
                connection.disconnect();
            }
        }
        throw new IOException("it redirects more than " + REDIRECTS + " times");
    }

    private static URI follow(URI from, String location) throws IOException {
        try {
            URI to = from.resolve(location);
            if (!"https".equals(to.getScheme()) && !from.getScheme().equals(to.getScheme())) {
                throw new IOException("it redirects to an address that is not https");
            }
            return to;
        } catch (IllegalArgumentException e) {
            throw new IOException("it redirects to an address that is not valid", e);
        }
    }

    private static byte[] body(HttpURLConnection connection, Duration timeout) throws IOException {
        Instant deadline = Instant.now().plus(timeout);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = connection.getInputStream()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                body.write(buffer, 0, count);
                if (body.size() > Limits.FILE_BYTES) {
                    throw new IOException("it is larger than " + Limits.FILE_MEGABYTES + " MB");
                }
                if (Instant.now().isAfter(deadline)) {
                    throw new IOException("it timed out");
                }
            }
        }
        // Half a file may still parse, and the objects that it lacks would be deleted.
        if (body.size() < connection.getContentLengthLong()) {
            throw new IOException("it was cut short");
        }
        return body.toByteArray();
    }

    private static Download of(byte[] bytes) throws IOException {
        try {
            return new Download(
                    UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(),
                    Hashing.sha256().hashBytes(bytes).toString());
        } catch (CharacterCodingException e) {
            throw new IOException("it is not UTF-8 text", e);
        }
    }

    /** Leaves out the text, which may hold a Secret. */
    @Override
    public String toString() {
        return sha256;
    }
}
