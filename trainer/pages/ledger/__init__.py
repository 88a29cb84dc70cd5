"""/ledger"""
