terraform {
  required_version = ">= 1.6"
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 5.0"
    }
  }
}

variable "unused" {
  type    = string
  default = "x"
}

resource "aws_ebs_volume" "data" {
  availability_zone = "us-east-1a"
  size              = 10
  encrypted         = false
}

#trivy:ignore:AVD-AWS-0026
#trivy:ignore:AVD-AWS-0027
resource "aws_ebs_volume" "scratch" {
  #checkov:skip=CKV_AWS_3:Holds no data
  #checkov:skip=CKV_AWS_189:Holds no data
  availability_zone = "us-east-1a"
  size              = 1
}

module "disk" {
  source = "../../modules/disk"
}
