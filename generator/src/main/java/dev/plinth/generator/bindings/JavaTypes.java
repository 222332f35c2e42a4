package dev.plinth.generator.bindings;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The Java types of a schema's properties. */
final class JavaTypes {
    private JavaTypes() {}

    /** {@code objects} gives the class of an object type, by its token. */
    static TypeName of(SchemaType type, Function<String, ClassName> objects) {
        return switch (type.sort()) {
            case TEXT -> ClassName.get(String.class);
            case WHOLE -> ClassName.get(Integer.class);
            case NUMBER -> ClassName.get(Double.class);
            case FLAG -> ClassName.get(Boolean.class);
            case LIST ->
                ParameterizedTypeName.get(
                        ClassName.get(List.class), of(type.element().orElseThrow(), objects));
            case MAP ->
                ParameterizedTypeName.get(
                        ClassName.get(Map.class),
                        ClassName.get(String.class),
                        of(type.element().orElseThrow(), objects));
            case OBJECT -> objects.apply(type.token());
            case ANY, OTHER -> ClassName.OBJECT;
        };
    }

    static TypeName output(TypeName value) {
        return ParameterizedTypeName.get(ClassName.get("com.pulumi.core", "Output"), value);
    }
}
