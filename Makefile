# A Maven on PATH is used first; the wrapper downloads the official release.
MVN ?= $(if $(shell command -v mvn),mvn,./mvnw)
# plinth.generated keeps Maven from generating again.
MAVEN := $(MVN) --batch-mode --no-transfer-progress -Dplinth.generated
BUF := .tools/bin/buf
GENERATOR := generator/target/generator.jar

# MODULE=modules/PROVIDER/KIND limits build, test and golden to that folder.
ONLY := $(if $(MODULE),--projects $(MODULE) --also-make)
# Maven builds what the module needs in the same run, so the module's own tests are picked by name.
own-tests = -Dsurefire.failIfNoSpecifiedTests=false -Dtest='$(shell cd $(MODULE)/src/test/java 2> /dev/null && \
  find * -name 'Test*.java' -o -name '*Test.java' -o -name '*Tests.java' -o -name '*TestCase.java' | tr '\n' ,)none'
TESTED = $(if $(MODULE),$(ONLY) $(own-tests))
sources = $(shell find $(1) -type f -not -path '*/target/*' -not -path '*/src/test/*' -not -name '* *' -not -name '*.md')
folders = $(shell find $(1) -type d -not -path '*/target/*' -not -name target -not -path '* *')

.PHONY: help build generate test golden lint check-release format demo e2e e2e-all bench new-kind dist install install-jars clean java
help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

build: $(if $(MODULE),target/module-only,target/built) ## Build the plinth command and every module

generate: $(GENERATOR) ## Generate the modules from the protos, as buf generate does
	tools/generate

test: $(if $(MODULE),generate,build) ## Run the tests that need only a JDK
	$(MAVEN) $(if $(MODULE),package $(TESTED),--threads 2 test)

golden: generate ## Rewrite the golden files from today's output; review the diff
	$(MAVEN) --quiet package -Dplinth.golden=true $(TESTED)

lint: generate ## Run Spotless, Error Prone, NullAway, buf's checks, ShellCheck and go vet
	MAVEN="$(MAVEN)" tools/lint

check-release: build ## Check that code and kinds built against the last release still work
	MAVEN="$(MAVEN)" tools/check-release

format: generate ## Format the Java and the protos
	$(MAVEN) --quiet --activate-profiles bench,dist spotless:apply
	$(BUF) format --write proto

demo: build ## Deploy with the real Pulumi engine and simulated providers; needs no account
	@tools/demo

.PHONY: e2e-tools
e2e-tools:
	tools/install pulumi pulumi-language-java pulumi-resource-kubernetes etcd kube-apiserver kube-controller-manager minio \
	  pulumi-resource-aws moto_server awscli vault helm sops age age-keygen nvim

engine-tests = $(MAVEN) test --projects e2e --also-make -DforkCount=2 -Dgroups=engine,long -DexcludedGroups=$(1) \
  $(if $(TEST),-Dtest='$(TEST)' -Dsurefire.failIfNoSpecifiedTests=false)

e2e: build e2e-tools ## Run the tests that use the real Pulumi engine, a local Kubernetes API server and moto
	$(call engine-tests,long)

e2e-all: build e2e-tools ## Run those, and the ones that CI has no time for
	$(call engine-tests,none)

bench: build ## Measure speed beside the peers; ROWS="bulk cold" picks some
	tools/install pulumi pulumi-language-java kubeconform
	$(MAVEN) --quiet package -Dmaven.test.skip --activate-profiles bench --projects bench/driver,bench/plain --also-make
	@tools/share-classes
	@. tools/java.sh && "$$java" -jar bench/driver/target/bench.jar $(ROWS)

new-kind: $(GENERATOR) ## Start a kind: make new-kind KIND=KubernetesRedis PROVIDER=kubernetes
	@. tools/java.sh && "$$java" -jar $(GENERATOR) new-kind "$$KIND" "$$PROVIDER"
	tools/generate

dist: build ## Pack the release archive and its checksum into target/dist
	@$(MAVEN) --quiet --file tools/dist/pom.xml compile exec:java

install: dist ## Install outside the checkout: make install PREFIX=~/.local
	@unpacked=$$(mktemp -d) && trap 'rm -rf "$$unpacked"' EXIT && \
	  tar -xzf target/dist/*.tar.gz -C "$$unpacked" && "$$unpacked"/*/install "$$PREFIX"

install-jars: generate ## Put the jars, with sources and Javadoc, in your Maven repository, for kinds kept elsewhere
	$(MAVEN) --quiet --activate-profiles documented install -Dmaven.test.skip
	$(MAVEN) --quiet --file tools/protobuf/pom.xml -Dmdep.skip install

clean: ## Remove what was built, but not the tools
	find . -name .tools -prune -o -name target -type d -prune -exec rm -rf {} +

java:
	@command -v "$${JAVA_HOME:+$$JAVA_HOME/bin/}javac" > /dev/null || \
	  { echo "No JDK was found. Install one, version 17 or later, and put it on PATH or set JAVA_HOME." >&2; exit 1; }

$(BUF): pom.xml tools/protobuf/pom.xml | java
	@echo "Fetching buf and protoc"
	@$(MAVEN) --quiet --file tools/protobuf/pom.xml initialize
	@touch $(BUF)

$(GENERATOR): $(BUF) $(call sources,core compat/plinth-core generator proto/plinth/v1)
	@echo "Building the generator"
	@$(MAVEN) --quiet package -Dmaven.test.skip -Dplinth.bootstrap --projects generator --also-make
	@touch $@

# Folders are listed too, so that a deleted file is noticed.
target/built: $(GENERATOR) $(call sources,proto compat runtime deploy scaffold lsp cli docs/examples platform testkit modules) $(call folders,proto modules)
	@echo "Generating and building the modules"
	@tools/generate
	@$(MAVEN) --quiet package -Dmaven.test.skip
	@tools/share-classes
	@touch $@

.PHONY: target/module-only
target/module-only: generate
	$(MAVEN) --quiet package -Dmaven.test.skip $(ONLY)
