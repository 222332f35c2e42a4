```yaml
kind: Widget
```
