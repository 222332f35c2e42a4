package dev.plinth.scaffold.crd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslationTest {
    private static final Body BODY = new Body(
            CrdFile.read(Source.of("crd.yaml", Imported.crd("""
                    properties: {spec: {type: object, required: [needed], properties: {
                      namespace: {type: string}, max-load: {type: integer}, caBundle: {type: string, format: byte},
                      free: {x-kubernetes-int-or-string: true}, cone: {type: integer, nullable: true, default: 6},
                      labels: {type: object, additionalProperties: {type: string}},
                      needed: {type: array, items: {type: string}}, some: {type: array, minItems: 1, items: {type: string}},
                      tags: {type: array, x-kubernetes-list-type: set, items: {type: string}},
                      pots: {type: array, items: {type: object, properties: {
                        isWet: {type: boolean}, marks: {type: array, items: {type: string}}}}}}}}
                    """)), new Diagnostics())
                    .get(0)
                    .schema(),
            true);

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            self.__namespace__ != 'self.max-load'                  => this.own_namespace != 'self.max-load'
            self.max__dash__load - (1 - 2) > 0                     => this.max_load - (1 - 2) > 0
            self.pots.filter(p, p.isWet).all(p, has(p.isWet))      => this.pots.filter(p, p.is_wet).all(p, has(p.is_wet))
            !self.pots[0].isWet                                    => !this.pots[0].is_wet
            has(self.labels.myKey) && 'a' in self.tags             => has(this.labels.myKey) && 'a' in this.tags
            self.namespace.matches(r"^\\d'$")                      => this.own_namespace.matches('^\\\\d\\'$')
            has(self.free) || has(self.caBundle)                   => has(this.free) || has(this.ca_bundle)
            has(self.needed) && has(self.some)                     => true && has(this.some)
            has(self.tags) && size(self.tags) > 0                  => has(this.tags) && size(this.tags) > 0
            !has(self.tags) || self.tags.all(t, t != '')           => !has(this.tags) || this.tags.all(t, t != '')
            (has(self.tags) ? self.tags.size() : 0) < 3            => (has(this.tags) ? this.tags.size() : 0) < 3
            has(self.tags) && size(self.tags) < 3                  => [false, true].exists(written1, (has(this.tags) || written1) && size(this.tags) < 3)
            """)
    void translates(String rule, String expected) {
        Translation.Result result = Translation.of(rule, BODY.schema(), BODY);
        assertThat(result.expression()).isEqualTo(expected);
        assertThat(result.isLooser()).isEqualTo(expected.contains("written1"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            self.tags.isSorted()                        => it uses Kubernetes' own isSorted()
            self.max__dash__load >= oldSelf.x           => it compares with the stored object
            self.?namespace.hasValue()                  => it uses Kubernetes' own hasValue()
            type(self.free) == int                      => it uses Kubernetes' own type()
            self.free == 1                              => it reads a free-form value
            size(self.caBundle) < 9                     => it reads text as byte
            self.cone == 6                              => it reads cone, whose default only the API server applies
            self.tags == ['a', 'b']                     => it compares or combines whole objects or sets
            self.pots.all(p, has(p.marks))              => it tells an empty marks from an absent one
            self.metadata.name == 'a'                   => it reads metadata, which is not a field of the spec
            self.namespace.matches('(?=a)')             => RE2/J cannot compile the pattern
            self.namespace ==                           => it does not parse
            """)
    void saysWhyItCannot(String rule, String reason) {
        assertThatThrownBy(() -> Translation.of(rule, BODY.schema(), BODY)).hasMessage(reason);
    }
}
