name: blog
