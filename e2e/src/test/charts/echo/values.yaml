list: [default]
object: {kept: default}
untouched: default
