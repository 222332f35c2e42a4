modlues: {}
module:
  wigdet: {default: {licence: LEAK}}
  widget:
    version: v
    default:
      projectSelector: [a]
      locked: [cuont, tags.x]
    defualt: {count: 1}
    wild:
      projectSelector: ['*']
    bare: {projectSelector: a}
  Widget: {}
aws: {region: Ireland, secretAccessKey: LEAK}
