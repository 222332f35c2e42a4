package dev.plinth.core.web;

import com.google.common.hash.Hashing;
import com.google.protobuf.ByteString;
import java.io.IOException;

/** What an address gave. */
public record Download(ByteString bytes) {
    public String sha256() {
        return Hashing.sha256().hashBytes(bytes.asReadOnlyByteBuffer()).toString();
    }

    public String text() throws IOException {
        if (!bytes.isValidUtf8()) {
            throw new IOException("the download is not UTF-8 text");
        }
        String text = bytes.toStringUtf8();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The text of a file of data, which is neither empty nor a web page. The arguments are for the message. */
    public String document(String address, String what) throws IOException {
        if (!bytes.isValidUtf8()) {
            throw WebException.unexpected(address, what, "it is not UTF-8 text");
        }
        String text = text();
        if (text.isBlank() || text.stripLeading().startsWith("<")) {
            throw WebException.unexpected(address, what, text.isBlank() ? "it is empty" : "it is a web page");
        }
        return text;
    }

    /** Leaves out the content, which may hold a secret. */
    @Override
    public String toString() {
        return sha256();
    }
}
