name: Apply

on:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  statuses: read
  id-token: write

# One apply at a time, and never one that is cut short by the next.
concurrency:
  group: plumbline-apply
  cancel-in-progress: false

jobs:
  apply:
    runs-on: ubuntu-latest
    # Limit this environment to the default branch, and let only it assume the role that can write.
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.APPLY_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/plumbline@main
        with:
          command: apply
