package dev.plinth.lsp.syntax;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a value may hold. */
public interface Form {
    /** Of a single value, and of one about which nothing is known. */
    Form ANY = new Form() {};

    /** The keys that it knows. */
    default List<Member> members() {
        return List.of();
    }

    /** By any of its spellings. */
    default Optional<Member> find(String key) {
        return members().stream().filter(member -> member.name().equals(key)).findFirst();
    }

    /** Of what stands under a key that it does not know. */
    default Form others() {
        return ANY;
    }

    default Form item() {
        return ANY;
    }

    /** The fields of a message. */
    default Optional<Shape> shape() {
        return Optional.empty();
    }

    /** The kind whose whole spec this is. */
    default Optional<Kind> specOf() {
        return Optional.empty();
    }

    /** A list. */
    record Items(Form each) implements Form {
        @Override
        public Form item() {
            return each;
        }
    }

    /** An object with some keys that no proto has, beside those of another form, which come first. */
    record Keys(Form base, List<Member> own, Form rest) implements Form {
        @Override
        public List<Member> members() {
            return Stream.concat(base.members().stream(), own.stream()).toList();
        }

        @Override
        public Optional<Member> find(String key) {
            return base.find(key)
                    .or(() -> own.stream()
                            .filter(member -> member.name().equals(Names.lowerCamel(key)))
                            .findFirst());
        }

        @Override
        public Form others() {
            return rest;
        }

        @Override
        public Optional<Kind> specOf() {
            return base.specOf();
        }
    }
}
