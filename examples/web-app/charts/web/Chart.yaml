apiVersion: v2
name: web
version: 0.1.0
description: A web server that is handed a database and an API key.
