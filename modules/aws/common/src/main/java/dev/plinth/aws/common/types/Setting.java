package dev.plinth.aws.common.types;

import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;

/** A type whose resources hold no data. */
class Setting extends ResourceType {
    Setting(String token, String... replacingInputs) {
        super(token, replacingInputs);
    }

    @Override
    public boolean isSetting(StoredResource resource) {
        return true;
    }
}
