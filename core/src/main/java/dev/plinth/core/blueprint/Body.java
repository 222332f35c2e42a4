package dev.plinth.core.blueprint;

import dev.cel.common.types.CelType;
import java.util.List;

/** What a blueprint makes of its inputs. */
record Body(List<ChildTemplate> children, List<Output> outputs) {
    record Output(String name, String description, NodeTemplate value, CelType type, boolean secret) {}
}
