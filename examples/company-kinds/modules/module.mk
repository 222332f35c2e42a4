# The targets of every kind's folder.
TOP := ../../..
MODULE := modules/$(shell basename "$$(dirname "$$(pwd -P)")")/$(shell basename "$$(pwd -P)")

.PHONY: build test golden preview
build:
	@$(MAKE) --no-print-directory -C $(TOP) build MODULE=$(MODULE)

test golden:
	@$(MAKE) --no-print-directory -C $(TOP) $@ MODULE=$(MODULE)

# Takes its input from STACK_INPUT or STACK_INPUT_FILE.
preview: build
	@command -v pulumi > /dev/null || { echo "Pulumi was not found. Install it: https://www.pulumi.com/docs/install/" >&2; exit 1; }
	pulumi preview
