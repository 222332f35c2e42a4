PACKAGE := acme
BUF := .tools/bin/buf
MAVEN := mvn --quiet --file modules/pom.xml
ONLY := $(if $(MODULE),--projects $(MODULE:modules/%=%) --also-make)
# Maven builds what the module needs in the same run, so the module's own tests are picked by name.
own-tests = -Dsurefire.failIfNoSpecifiedTests=false -Dtest='$(shell cd $(MODULE)/src/test/java 2> /dev/null && \
  find * -name 'Test*.java' -o -name '*Test.java' -o -name '*Tests.java' -o -name '*TestCase.java' | tr '\n' ,)none'
TESTED = $(if $(MODULE),$(ONLY) $(own-tests))

.PHONY: build test golden generate new-kind
build: generate
	$(MAVEN) package -Dmaven.test.skip $(ONLY)

test: generate
	$(MAVEN) package $(TESTED)

golden: generate
	$(MAVEN) package -Dplinth.golden=true $(TESTED)

generate: $(BUF)
	$(BUF) generate

new-kind: $(BUF)
	java -cp '.tools/generator/*' dev.plinth.generator.Plugin new-kind "$$KIND" "$$PROVIDER" $(PACKAGE)
	$(BUF) generate

$(BUF): tools/pom.xml
	mvn --quiet --file tools/pom.xml initialize
	chmod +x $(BUF) .tools/bin/protoc && touch $(BUF)
