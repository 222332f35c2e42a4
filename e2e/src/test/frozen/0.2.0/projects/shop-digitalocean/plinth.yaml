name: shop
vars: {contact: ops@shop.example}
libraries: [../library]
