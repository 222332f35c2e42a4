package dev.plinth.core.web;

import static java.util.Objects.requireNonNullElse;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** One HTTP request and its answer, within limits of time and size. */
record Exchange(int status, String location, String challenge, String link, ByteString body) {
    /** Trying again would give the same. */
    static final class Final extends IOException {
        private static final long serialVersionUID = 1L;

        Final(String message) {
            super(message);
        }
    }

    /** The timeout holds for each wait, and for reading the body as a whole. */
    static Exchange get(URI address, Proxy proxy, Map<String, String> headers, Duration timeout, int megabytes)
            throws IOException {
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection(proxy);
        try {
            connection.setInstanceFollowRedirects(false);
            connection.setConnectTimeout((int) timeout.toMillis());
            connection.setReadTimeout((int) timeout.toMillis());
            connection.setRequestProperty("Accept", "*/*");
            headers.forEach(connection::setRequestProperty);
            int status = connection.getResponseCode();
            return new Exchange(
                    status,
                    requireNonNullElse(connection.getHeaderField("Location"), ""),
                    requireNonNullElse(connection.getHeaderField("WWW-Authenticate"), ""),
                    requireNonNullElse(connection.getHeaderField("Link"), ""),
                    status == HttpURLConnection.HTTP_OK ? body(connection, timeout, megabytes) : ByteString.EMPTY);
        } finally {
            connection.disconnect();
        }
    }

    private static ByteString body(HttpURLConnection connection, Duration timeout, int megabytes) throws IOException {
        Instant deadline = Instant.now().plus(timeout);
        ByteString.Output body = ByteString.newOutput();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = connection.getInputStream()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                body.write(buffer, 0, count);
                if (body.size() > megabytes << 20) {
                    throw new Final("it is larger than " + megabytes + " MB");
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
        return body.toByteString();
    }
}
