# Files stand in for cloud resources here, because a person can change them behind the code's back.

terraform {
  required_version = ">= 1.6"
  required_providers {
    local = {
      source  = "hashicorp/local"
      version = "~> 2.5"
    }
  }
}

resource "local_file" "robots" {
  filename = "public/robots.txt"
  content  = "User-agent: *\nAllow: /\n"
}
