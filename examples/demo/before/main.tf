# A small shop as it runs today. The built-in terraform_data stands in for cloud resources, so
# this needs no provider and no account. ../after holds the change under review.

terraform {
  required_version = ">= 1.6"
}

variable "payments_key" {
  type      = string
  sensitive = true
  default   = "not-a-secret-spring"
}

resource "terraform_data" "database" {
  triggers_replace = {
    engine  = "postgres"
    version = "15"
    zone    = "eu-west-1a"
  }
}

resource "terraform_data" "api" {
  input = {
    image    = "shop/api:1.8.2"
    replicas = 2
    ports    = [443, 9090]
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
      Action   = ["s3:GetObject", "s3:ListBucket"]
      Resource = "arn:aws:s3:::shop-uploads/*"
    }]
  })
}

resource "terraform_data" "nightly_export" {
  input = "cron(0 3 * * ? *)"
}

output "api_image" {
  value = terraform_data.api.input.image
}
