// The resource types of gen-plan.mjs. Each takes its dice, `d`, and a name.
const ACCOUNT = "111122223333";

const arn = (service, rest) => `arn:aws:${service}:eu-west-1:${ACCOUNT}:${rest}`;
const document = (...Statement) => JSON.stringify({ Statement, Version: "2012-10-17" });
const firewallRule = (cidr, port, protocol = "tcp") => ({
  cidr_blocks: [cidr],
  description: "",
  from_port: port,
  ipv6_cidr_blocks: [],
  prefix_list_ids: [],
  protocol,
  security_groups: [],
  self: false,
  to_port: port,
});

// set: attributes from configuration. computed: unknown until created. secret: marked sensitive.
// old: what an update changes from. forces: the attribute whose change means a replacement.
export const TYPES = {
  aws_instance: (d) => ({
    weight: 3,
    forces: "ami",
    old: { instance_type: "t3.nano" },
    set: {
      ami: `ami-${d.hex(17)}`,
      associate_public_ip_address: d.bad(),
      ebs_optimized: true,
      get_password_data: false,
      hibernation: null,
      instance_type: d.bad() ? "p4d.24xlarge" : d.pick(["t3.small", "t3.large", "m6i.large"]),
      metadata_options: [
        {
          http_endpoint: "enabled",
          http_put_response_hop_limit: 1,
          http_tokens: d.bad() ? "optional" : "required",
        },
      ],
      monitoring: true,
      root_block_device: [
        {
          delete_on_termination: true,
          encrypted: true,
          volume_size: 20 + d.int(80),
          volume_type: "gp3",
        },
      ],
      source_dest_check: true,
      subnet_id: `subnet-${d.hex(17)}`,
      timeouts: null,
      user_data: null,
      vpc_security_group_ids: [`sg-${d.hex(17)}`],
    },
    computed: {
      arn: arn("ec2", `instance/i-${d.hex(17)}`),
      availability_zone: "eu-west-1a",
      instance_state: "running",
      primary_network_interface_id: `eni-${d.hex(17)}`,
      private_ip: `10.0.${d.int(256)}.${d.int(256)}`,
      tenancy: "default",
    },
  }),
  aws_security_group: (d, name) => ({
    weight: 3,
    forces: "description",
    old: { ingress: [] },
    set: {
      description: `Traffic for ${name}`,
      egress: [firewallRule("0.0.0.0/0", 0, "-1")],
      ingress: [
        firewallRule("10.0.0.0/8", 443),
        firewallRule(d.bad() ? "0.0.0.0/0" : `10.${d.int(256)}.0.0/16`, d.pick([22, 3389, 5432])),
      ],
      name,
      revoke_rules_on_delete: false,
      timeouts: null,
      vpc_id: `vpc-${d.hex(17)}`,
    },
    computed: {
      arn: arn("ec2", `security-group/sg-${d.hex(17)}`),
      name_prefix: "",
      owner_id: ACCOUNT,
    },
  }),
  aws_s3_bucket: (d, name) => ({
    weight: 2,
    forces: "bucket",
    old: { force_destroy: null },
    set: {
      bucket: d.bad() ? `tmp.${name}` : `acme-${name}`,
      force_destroy: d.bad(),
      timeouts: null,
    },
    computed: {
      arn: `arn:aws:s3:::acme-${name}`,
      bucket_prefix: "",
      hosted_zone_id: "Z1BKCTXD74EZPE",
      object_lock_enabled: false,
      request_payer: "BucketOwner",
    },
  }),
  aws_s3_bucket_public_access_block: (d, name) => ({
    weight: 1,
    forces: "bucket",
    old: { ignore_public_acls: false },
    untagged: true,
    set: {
      block_public_acls: !d.bad(),
      block_public_policy: true,
      bucket: `acme-${name}`,
      ignore_public_acls: true,
      restrict_public_buckets: true,
    },
    computed: {},
  }),
  aws_iam_policy: (d, name) => ({
    weight: 3,
    forces: "name",
    old: {
      policy: document({
        Action: ["s3:GetObject"],
        Effect: "Allow",
        Resource: [`arn:aws:s3:::acme-${name}/*`],
      }),
    },
    set: {
      description: `Permissions for ${name}`,
      name,
      path: "/",
      policy: document(
        {
          Action: ["s3:GetObject", "s3:PutObject", "s3:ListBucket"],
          Effect: "Allow",
          Resource: [`arn:aws:s3:::acme-${name}`, `arn:aws:s3:::acme-${name}/*`],
        },
        {
          Action: d.bad() ? "*" : ["sqs:SendMessage", "sqs:ReceiveMessage"],
          Effect: "Allow",
          Resource: arn("sqs", name),
        },
        {
          Action: "kms:Decrypt",
          Condition: { Bool: { "aws:SecureTransport": "true" } },
          Effect: "Allow",
          Resource: arn("kms", `key/${d.hex(32)}`),
        },
      ),
    },
    computed: {
      arn: `arn:aws:iam::${ACCOUNT}:policy/${name}`,
      attachment_count: 1,
      policy_id: `ANPA${d.hex(17).toUpperCase()}`,
    },
  }),
  aws_iam_role: (d, name) => ({
    weight: 2,
    forces: "name",
    old: { max_session_duration: 7200 },
    set: {
      assume_role_policy: document({
        Action: "sts:AssumeRole",
        Effect: "Allow",
        Principal: d.bad() ? { AWS: "*" } : { Service: "lambda.amazonaws.com" },
      }),
      description: null,
      force_detach_policies: false,
      max_session_duration: 3600,
      name,
      path: "/",
      permissions_boundary: null,
    },
    computed: {
      arn: `arn:aws:iam::${ACCOUNT}:role/${name}`,
      create_date: "2025-01-15T09:30:00Z",
      unique_id: `AROA${d.hex(17).toUpperCase()}`,
    },
  }),
  aws_db_instance: (d, name) => ({
    weight: 1,
    forces: "db_name",
    old: { allocated_storage: 10 },
    secret: "password",
    set: {
      allocated_storage: 20 + d.int(480),
      auto_minor_version_upgrade: true,
      backup_retention_period: d.bad() ? 1 : 14,
      db_name: "app",
      deletion_protection: true,
      engine: "postgres",
      engine_version: "16.4",
      identifier: name,
      instance_class: "db.m6g.large",
      multi_az: true,
      password: `not-a-secret-${d.hex(12)}`,
      publicly_accessible: d.bad(),
      skip_final_snapshot: false,
      storage_encrypted: !d.bad(),
      timeouts: null,
      username: "app",
    },
    computed: {
      address: `${name}.db.example.com`,
      arn: arn("rds", `db:${name}`),
      port: 5432,
      resource_id: `db-${d.hex(26)}`,
      status: "available",
    },
  }),
  aws_ebs_volume: (d) => ({
    weight: 1,
    forces: "availability_zone",
    old: { size: 4 },
    set: {
      availability_zone: d.pick(["eu-west-1a", "eu-west-1b"]),
      encrypted: !d.bad(),
      final_snapshot: false,
      size: 8 + d.int(500),
      timeouts: null,
      type: "gp3",
    },
    computed: { arn: arn("ec2", `volume/vol-${d.hex(17)}`), iops: 3000, throughput: 125 },
  }),
  aws_lambda_function: (d, name) => ({
    weight: 2,
    forces: "function_name",
    old: { memory_size: 192 },
    set: {
      architectures: ["arm64"],
      environment: [
        {
          variables: {
            LOG_LEVEL: "info",
            QUEUE: name,
            [d.bad() ? "DB_PASSWORD" : "DB_HOST"]: "placeholder",
          },
        },
      ],
      function_name: name,
      handler: "index.handler",
      layers: null,
      memory_size: d.pick([128, 512, 1024]),
      package_type: "Zip",
      publish: false,
      role: `arn:aws:iam::${ACCOUNT}:role/${name}`,
      runtime: d.bad() ? "nodejs14.x" : d.pick(["nodejs22.x", "python3.13"]),
      s3_bucket: "acme-builds",
      s3_key: `${name}/${d.hex(40)}.zip`,
      timeout: 30,
    },
    computed: {
      arn: arn("lambda", `function:${name}`),
      code_sha256: d.hex(44),
      source_code_size: d.int(9e6),
      version: "$LATEST",
    },
  }),
  aws_cloudwatch_log_group: (d, name) => ({
    weight: 2,
    forces: "name",
    old: { retention_in_days: 7 },
    set: {
      kms_key_id: null,
      name: `/acme/${name}`,
      retention_in_days: d.bad() ? 0 : d.pick([30, 90, 365]),
      skip_destroy: false,
    },
    computed: { arn: arn("logs", `log-group:/acme/${name}`), log_group_class: "STANDARD" },
  }),
  aws_ssm_parameter: (d, name) => ({
    weight: 1,
    forces: "name",
    old: { value: "not-a-secret-previous" },
    secret: "value",
    set: {
      allowed_pattern: null,
      description: null,
      name: `/acme/${name}/token`,
      type: d.bad() ? "String" : "SecureString",
      value: `not-a-secret-${d.hex(24)}`,
    },
    computed: {
      arn: arn("ssm", `parameter/acme/${name}/token`),
      data_type: "text",
      tier: "Standard",
      version: 1 + d.int(9),
    },
  }),
};
