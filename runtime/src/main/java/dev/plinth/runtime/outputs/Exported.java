package dev.plinth.runtime.outputs;

import com.google.common.reflect.TypeToken;
import com.pulumi.asset.AssetOrArchive;
import com.pulumi.core.Either;
import com.pulumi.core.annotations.CustomType;
import com.pulumi.core.annotations.EnumType;
import com.pulumi.core.annotations.Export;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.Resource;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the outputs that a resource's Java class declares in its {@link Export} fields. */
public final class Exported {
    /** In a state from the sandbox, says that no simulation or schema knows the resource's type. */
    public static final String UNSIMULATED = "__unsimulated";

    private static final String CLASS = "class";

    private final Map<String, @Nullable Object> properties = new TreeMap<>();
    private final List<String> required = new ArrayList<>();

    private Exported() {}

    public static OutputTypes by(Class<?> resource) {
        Exported outputs = new Exported();
        for (Class<?> type = resource;
                type != null && type != CustomResource.class && type != Resource.class;
                type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                Export export = field.getAnnotation(Export.class);
                if (export != null) {
                    boolean optional = getter(type, field.getName())
                            .filter(result -> rawOf(argument(result, 0)) == Optional.class)
                            .isPresent();
                    outputs.add(
                            export.name().isEmpty() ? field.getName() : export.name(),
                            argument(field.getGenericType(), 0),
                            optional);
                }
            }
        }
        // A class does not say which outputs are inputs too, so one that is optional is taken to be.
        return new OutputTypes(
                Json.object(
                        "properties",
                        outputs.properties,
                        "inputProperties",
                        outputs.properties,
                        "required",
                        outputs.required),
                Exported::follow);
    }

    /** By the class that an official SDK has for a type, as {@code com.pulumi.aws.sqs.Queue} for {@code aws:sqs/queue:Queue}. */
    public static Optional<OutputTypes> bySdk(String type, ClassLoader loader) {
        String[] parts = type.replace("-", "").split(":", -1);
        if (parts.length != 3) {
            return Optional.empty();
        }
        // A module ends in the resource's own name in some providers, and in a version in others.
        return Stream.of(parts[1].replaceFirst("/[^/]*$", ""), parts[1])
                .map(module -> module.equals("index") ? "" : module.replace('/', '.') + ".")
                .flatMap(module -> load("com.pulumi." + parts[0] + "." + module + parts[2], loader).stream())
                .filter(CustomResource.class::isAssignableFrom)
                .findFirst()
                .map(Exported::by);
    }

    private static Optional<Class<?>> load(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private void add(String name, Type type, boolean optional) {
        properties.put(name, describe(type));
        if (!optional) {
            required.add(name);
        }
    }

    private static Map<String, @Nullable Object> describe(Type type) {
        Class<?> raw = rawOf(type);
        if (raw == List.class) {
            return Json.object("type", "array", "items", describe(argument(type, 0)));
        } else if (raw == Map.class) {
            return Json.object("type", "object", "additionalProperties", describe(argument(type, 1)));
        } else if (raw == Optional.class || raw == Either.class) {
            return describe(argument(type, 0));
        } else if (raw == Boolean.class) {
            return Json.object("type", "boolean");
        } else if (Number.class.isAssignableFrom(raw)) {
            return Json.object("type", "number");
        } else if (raw.isEnum()) {
            return Json.object("const", firstValue(raw));
        } else if (AssetOrArchive.class.isAssignableFrom(raw)) {
            return Json.object("$ref", "pulumi.json#/Asset");
        } else if (Resource.class.isAssignableFrom(raw)) {
            return Json.object("$ref", "#/resources/" + raw.getName());
        }
        return raw.isAnnotationPresent(CustomType.class) ? Json.object(CLASS, raw) : Json.object("type", "string");
    }

    /** An object's class is read only when it is reached, since classes may refer to each other. */
    private static @Nullable Object follow(@Nullable Object property) {
        if (!(Data.at(property, CLASS) instanceof Class<?> type)) {
            return property;
        }
        Exported object = new Exported();
        Stream.of(type.getDeclaredClasses())
                .flatMap(builder -> Stream.of(builder.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(CustomType.Setter.class))
                .forEach(setter -> {
                    String name = setter.getAnnotation(CustomType.Setter.class).value();
                    object.add(
                            name.isEmpty() ? setter.getName() : name,
                            setter.getGenericParameterTypes()[0],
                            getter(type, setter.getName())
                                    .filter(result -> rawOf(result) == Optional.class || mayBeAbsent(setter))
                                    .isPresent());
                });
        object.required.sort(null);
        return Json.object(CLASS, type, "properties", object.properties, "required", object.required);
    }

    /** The getter of an optional list or map gives an empty one, so only the setter's annotation tells. */
    private static boolean mayBeAbsent(Method setter) {
        return Stream.of(setter.getParameterAnnotations()[0])
                .anyMatch(mark -> mark.annotationType().getSimpleName().equals("Nullable"));
    }

    private static Optional<Type> getter(Class<?> type, String name) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == 0)
                .findFirst()
                .map(Method::getGenericReturnType);
    }

    private static @Nullable Object firstValue(Class<?> choices) {
        for (Method method : choices.getMethods()) {
            if (method.isAnnotationPresent(EnumType.Converter.class) && choices.getEnumConstants().length > 0) {
                try {
                    method.setAccessible(true);
                    return method.invoke(choices.getEnumConstants()[0]);
                } catch (ReflectiveOperationException e) {
                    throw new LinkageError(choices.getName() + " does not give its values", e);
                }
            }
        }
        return null;
    }

    private static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    private static Class<?> rawOf(Type type) {
        return TypeToken.of(type).wrap().getRawType();
    }
}
