PACKAGE := acme
BUF := .tools/bin/buf
MAVEN := mvn --quiet --file modules/pom.xml
ONLY := $(if $(MODULE),--projects $(MODULE:modules/%=%) --also-make)

.PHONY: build test golden generate new-kind
build: generate
	$(MAVEN) package -Dmaven.test.skip $(ONLY)

test: generate
	$(MAVEN) package $(ONLY)

golden: generate
	$(MAVEN) package -Dplinth.golden=true $(ONLY)

generate: $(BUF)
	$(BUF) generate

new-kind: $(BUF)
	java -cp '.tools/generator/*' dev.plinth.generator.Plugin new-kind "$$KIND" "$$PROVIDER" $(PACKAGE)
	$(BUF) generate

$(BUF): tools/pom.xml
	mvn --quiet --file tools/pom.xml initialize
	chmod +x $(BUF) .tools/bin/protoc && touch $(BUF)
