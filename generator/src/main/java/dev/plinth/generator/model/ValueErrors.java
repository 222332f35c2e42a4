package dev.plinth.generator.model;

import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.DynamicMessage;
import dev.plinth.core.api.Internal;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.bind.Rules;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.syntax.Node;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a value as a user's would be read, and gives its errors. */
@Internal
public final class ValueErrors {
    private ValueErrors() {}

    /** Without those of rules across its message's fields. */
    public static List<Diagnostic> of(Property property, Node value) {
        Descriptor holder = property.field().getContainingType();
        FieldPath path = FieldPath.ROOT.field(property);
        List<String> across = holder.getOptions().getExtension(ValidateProto.message).getCelList().stream()
                .map(rule -> Rules.codeOf(rule.getId()))
                .toList();
        Pattern inside = Pattern.compile(Pattern.quote(path.toString()) + "([.\\[].*)?", Pattern.DOTALL);
        return of(holder, path.around(value)).stream()
                .filter(error -> inside.matcher(error.path()).matches() && !across.contains(error.code()))
                .toList();
    }

    public static List<Diagnostic> of(Descriptor type, Node object) {
        Diagnostics found = new Diagnostics();
        Binder binder = new Binder(object, new Keys(List.of(), Map.of()), found);
        binder.bind(DynamicMessage.getDefaultInstance(type), object, FieldPath.ROOT);
        binder.checkRules();
        return found.sorted().stream().filter(Diagnostic::isError).toList();
    }
}
