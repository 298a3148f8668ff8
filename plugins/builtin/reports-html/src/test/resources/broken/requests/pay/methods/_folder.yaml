name: Payment methods
