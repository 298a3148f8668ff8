name: Customer accounts
