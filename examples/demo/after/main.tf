# The shop of ../before with a change to review: a newer database, a release of the API, a wider
# policy, and a queue in place of the nightly export.

terraform {
  required_version = ">= 1.6"
}

variable "payments_key" {
  type      = string
  sensitive = true
  default   = "not-a-secret-summer"
}

resource "terraform_data" "database" {
  triggers_replace = {
    engine  = "postgres"
    version = "16"
    zone    = "eu-west-1a"
  }
}

resource "terraform_data" "api" {
  input = {
    image    = "shop/api:1.9.0"
    replicas = 2
    ports    = [443, 8443, 9090]
    env = {
      LOG_LEVEL = "info"
      PAYMENTS  = var.payments_key
      REGION    = "eu-west-1"
    }
  }
}

resource "terraform_data" "uploads_policy" {
  input = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = ["s3:GetObject", "s3:PutObject", "s3:ListBucket"]
      Resource = "arn:aws:s3:::shop-uploads/*"
    }]
  })
}

resource "terraform_data" "export_queue" {
  input = {
    name           = "shop-exports"
    retention_days = 4
  }
}

output "api_image" {
  value = terraform_data.api.input.image
}
