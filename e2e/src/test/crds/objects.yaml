# Valid objects of workshop.yaml, which are mutated.
- apiVersion: workshop.example.org/v1
  kind: Kiln
  spec: {serial: AB-1234@f, label: "", shelves: [], burner: {}}
- apiVersion: workshop.example.org/v1
  kind: Kiln
  spec: {serial: AB-1234@f, label: "🔥🔥🔥🔥🔥", shelves: [{level: 0}], fuel: "", door: {hinge: {}}, glazes: [], note: null, max-load: 2}
- apiVersion: workshop.example.org/v1
  kind: Kiln
  spec:
    serial: XY-0001@abc
    label: big
    namespace: yard
    fuel: wood
    vents: 3
    max-load: 7.5
    address: 192.0.2.1
    note: looks ok today
    cone: 10
    port: http
    extra: {size: 1, anything: [1, {at: all}]}
    glazes: [ash, salt]
    peaks: [0, 1400]
    grid: [[1, 2], []]
    owners: {chief: day}
    door: {rail: left}
    shelves:
      - {level: 1, soak: 90m, pots: [{name: jug, wet: false}, {name: ""}]}
      - {level: 1, side: back}
- apiVersion: workshop.example.org/v1
  kind: Recipe
  author: potter@example.org
  checksum: 0123456789abcdef0123456789ABCDEF
  steps: [Mix clay, fire öfen]
  written: 2030-01-02t03:04:05.6z
  day: "2030-01-02"
  scan: aGk=
  host: 010.0.0.1
  host6: ::ffff:192.0.2.1
  network: 2001:db8::1/64
  targetCluster: east
  batches: 2
  content: brick
  names: {valueFrom: {name: a}}
  amounts: {ash: {grams: 1}, water: {cups: half}}
  spec: {class: true, in: [bowl, null]}
