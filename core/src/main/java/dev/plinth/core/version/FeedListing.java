package dev.plinth.core.version;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.web.Web;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Releases that come as files, listed in GitHub's JSON or as one tag a line. */
record FeedListing(Publisher publisher, Web web) implements Listing {
    @Override
    public List<String> tags() throws IOException {
        String text = web.look(publisher.feed()).text().strip();
        if (!text.startsWith("[") && !text.startsWith("{")) {
            return text.lines().map(String::strip).toList();
        }
        try {
            Object feed = Data.parse("feed.json", text);
            return (feed instanceof List<?> releases ? releases : Collections.singletonList(feed))
                    .stream()
                            .filter(release -> !Boolean.TRUE.equals(Data.at(release, "prerelease"))
                                    && !Boolean.TRUE.equals(Data.at(release, "draft")))
                            .map(release -> Data.textAt(release, "tag_name"))
                            .toList();
        } catch (IllegalArgumentException e) {
            throw new IOException(publisher.feed() + " is not a list of releases", e);
        }
    }

    @Override
    public Map<String, String> digests(String tag) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (String file : publisher.publication().getFilesList()) {
            digests.put(
                    Publisher.nameOf(file),
                    web.get(publisher.address(file, tag), "").sha256());
        }
        return digests;
    }
}
