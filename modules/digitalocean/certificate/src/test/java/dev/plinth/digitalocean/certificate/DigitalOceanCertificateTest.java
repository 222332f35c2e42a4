package dev.plinth.digitalocean.certificate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitalOceanCertificateTest {
    /** The texts of these files, one after the other. */
    private static String pem(String names) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String name : names.split(" ", -1)) {
            text.append(name.isEmpty() ? "" : Files.readString(Path.of("src/test/pem", name)));
        }
        return text.toString();
    }

    private static Trial custom(String leaf, Object key, String chain) {
        return Trial.ofSpec(
                new Registration(),
                Yaml.write(Json.object(
                        "certificateName", "shop",
                        "type", "custom",
                        "custom", Json.object("leafCertificate", leaf, "privateKey", key, "certificateChain", chain))));
    }

    private static Trial letsEncrypt(String domains, String others) {
        return Trial.ofSpec(
                new Registration(),
                "certificateName: shop\ntype: lets_encrypt\nletsEncrypt: {domains: [" + domains + "]}\n" + others);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() throws IOException {
        return KindChecks.of(new Registration())
                .withSecret("spec.custom.privateKey", pem("ec.key"))
                .all();
    }

    @ParameterizedTest
    @CsvSource({
        "ec.crt, ec.key, ''",
        "ec.crt, ec-sec1.key, authority.crt",
        "ec.crt, ec.crt ec.key, rsa.crt authority.crt",
        "rsa.crt, rsa.key, ''",
        "rsa.crt, rsa-pkcs1.key, ''"
    })
    void takesAKeyInEachOfItsForms(String leaf, String key, String chain) throws IOException {
        Trial trial = custom(pem(leaf), pem(key), pem(chain));

        assertThat(trial.summary()).isEmpty();
        assertThat(trial.plan().resource("certificate").input("privateKey")).isInstanceOf(Plan.Hidden.class);
    }

    @ParameterizedTest
    @CsvSource({
        "authority.crt, ec.key, '', privateKey is not the key of",
        "authority.crt, ec-sec1.key, '', privateKey is not the key of",
        "ec.crt, rsa.key, '', privateKey is not the key of",
        "ec.crt, rsa-pkcs1.key, '', privateKey is not the key of",
        "rsa.crt, ec-sec1.key, '', privateKey is not the key of",
        "ec.crt, ec.crt, '', privateKey is not a whole private key",
        "ec.crt authority.crt, ec.key, '', leafCertificate holds 2 certificates",
        "ec.crt ec.key, ec.key, '', leafCertificate must hold whole certificates",
        "ec.key, ec.key, '', leafCertificate must hold whole certificates",
        "ec.crt, ec.key, rsa.crt, certificateChain lacks the issuer",
        "expired.crt, ec.key, '', leafCertificate expired at"
    })
    void saysWhatIsWrongAndShowsNoKey(String leaf, String key, String chain, String message) throws IOException {
        Trial trial = custom(pem(leaf), pem(key), pem(chain));

        assertThat(trial.problems()).hasSize(1);
        assertThat(trial.report()).contains(message);
        if (key.endsWith(".key")) {
            assertThat(trial.report()).doesNotContain(pem(key).lines().toList().get(1));
        }
    }

    @Test
    void refusesAKeyThatIsCutShortOrHasAPassphrase() throws IOException {
        String leaf = pem("rsa.crt");
        String key = pem("rsa.key");

        assertThat(custom(leaf, key.replaceFirst("\n.{64}", ""), "").report()).contains("is not a whole private key");
        assertThat(custom(leaf, key.replace("\n", " "), "").report()).contains("is not a whole private key");
        assertThat(custom(leaf, key.replace("PRIVATE", "ENCRYPTED PRIVATE"), "").report())
                .contains("has a passphrase");
    }

    @Test
    void theCaseAndTheOrderOfDomainsChangeNothing() {
        assertThat(letsEncrypt("B.example.org, a.example.org", "").plan())
                .isEqualTo(letsEncrypt("a.example.org, b.example.org", "").plan());
    }

    @Test
    void theGuardStopsWhatReplacesItAndNothingElse() throws IOException {
        Trial both = letsEncrypt("a.example.org, b.example.org", "");

        assertThat(both.changesTo(letsEncrypt("a.example.org", "")))
                .containsExactly("replace spec.letsEncrypt.domains guarded");
        assertThat(both.changesTo(letsEncrypt("A.example.org, b.Example.org", "")))
                .containsExactly("update spec.letsEncrypt.domains");
        assertThat(both.changesTo(letsEncrypt("b.example.org, a.example.org", "description: ours")))
                .containsExactly("update spec.letsEncrypt.domains", "update spec.description");
        assertThat(custom(pem("ec.crt"), pem("ec.key"), "").changesTo(custom(pem("rsa.crt"), pem("rsa.key"), "")))
                .containsExactlyInAnyOrder(
                        "replace spec.custom.leafCertificate guarded", "replace spec.custom.privateKey guarded");
    }

    @Test
    void saysThatOnlyTheKeyCanComeFromAFile() {
        String spec =
                "{certificateName: a, type: custom, custom: {leafCertificate: {fromFile: c.pem}, privateKey: {fromEnv: KEY}}}";

        assertThat(Trial.ofSpec(new Registration(), spec).report()).contains("Only a secret takes fromFile");
    }
}
